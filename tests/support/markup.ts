export const mentionOf = ({ id }) => `<span data-type="mention" data-id="${id}">@Someone</span>`;

export const referenceTo = (entity, { id }) =>
  `<span data-type="reference" data-entity="${entity}" data-id="${id}"></span>`;
