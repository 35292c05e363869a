import type { AnyExtension, Attribute, Attributes, Extension, Node } from '@tiptap/core';
import { z } from 'zod';

/** A table is drawn with an element for each column that its cells span. */
const span = z.int().min(1).max(100);
const cell = {
  colspan: span,
  rowspan: span,
  colwidth: z.array(z.number().nullable()).nullable(),
  align: z.enum(['left', 'center', 'right']).nullable(),
};
const label = z.union([z.string(), z.number(), z.boolean()]).nullable();

/** All the attributes that these types may have. Others, such as a link's class, are dropped. */
const RULES: Record<string, Record<string, z.ZodType>> = {
  link: { href: z.string().nullable(), title: label },
  codeBlock: { language: z.string().regex(/^\S*$/).nullable() },
  tableCell: cell,
  tableHeader: cell,
};

/** An attribute that is read from the HTML attribute `name`, and only ever holds what `rule` allows. */
export function checked(name: string, rule: z.ZodType, attribute: Attribute = {}): Attribute {
  function read(element: HTMLElement): unknown {
    if (attribute.parseHTML) return attribute.parseHTML(element);
    const text = element.getAttribute(name);
    return text && rule === span ? Number(text) : text;
  }
  return {
    ...attribute,
    parseHTML: (element) => rule.safeParse(read(element)).data,
    validate: (value) => void rule.parse(value),
  };
}

function withRules(extension: AnyExtension): AnyExtension {
  const rules = RULES[extension.name];
  if (!rules) return extension;
  return (extension as Node).extend({
    addAttributes() {
      const given: Attributes = this.parent?.() ?? {};
      return Object.fromEntries(
        Object.entries(rules).map(([name, rule]) => [name, checked(name, rule, given[name])]),
      );
    },
  });
}

/** A kit whose attributes cannot restyle the app around a document, or stall whoever draws it. */
export function withCheckedAttributes(kit: Extension): Extension {
  return kit.extend({
    addExtensions() {
      return (this.parent?.() ?? []).map(withRules);
    },
  });
}
