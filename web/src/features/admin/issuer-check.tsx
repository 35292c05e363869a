import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

/** The sign-in screen names no cause, so this is where an admin learns of a wrong address. */
export function IssuerCheck(): ReactElement {
  const [result, setResult] = useState<{ is_found: boolean; answer: string }>();
  const form = useForm([], async () => {
    setResult(undefined);
    setResult(await request('POST', '/api/instances/issuer-check/'));
  });
  return (
    <>
      <Button className="self-start" busy={form.isBusy} onClick={form.onSubmit}>
        Check the saved issuer
      </Button>
      {form.error && <Banner kind="error">{form.error}</Banner>}
      {result?.is_found === true && (
        <Banner kind="success">
          The issuer answers. Only a sign-in can try the client ID and secret.
        </Banner>
      )}
      {result?.is_found === false && (
        <Banner kind="error">
          The issuer gave no usable discovery document: <samp>{result.answer}</samp>
        </Banner>
      )}
    </>
  );
}
