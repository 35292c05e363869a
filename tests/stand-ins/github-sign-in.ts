import { createHash, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback-server';
import { CLIENT } from './openid-provider';

/** GitHub's web flow and its two routes about the user, under the paths of an Enterprise Server. */
export async function startGithub() {
  const challenges = new Map();
  const token = `gho_${randomUUID()}`;

  function redeem(form) {
    const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
    const isRight =
      form.get('client_secret') === CLIENT.secret && challenges.get(form.get('code')) === challenge;
    challenges.delete(form.get('code'));
    // GitHub answers a failure with 200 too.
    return isRight
      ? { access_token: token, token_type: 'bearer', scope: 'read:user,user:email' }
      : { error: 'bad_verification_code' };
  }

  const standIn = await listenOnLoopback(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, standIn.url);
    const { sub, name, email, email_verified: verified } = standIn.user;
    const send = (body, status = 200) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    if (pathname === '/login/oauth/authorize') {
      const code = randomUUID();
      challenges.set(code, query.get('code_challenge'));
      const back = new URLSearchParams({
        code,
        state: query.get('state'),
        iss: `${standIn.url}/login/oauth`,
      });
      return response.writeHead(302, { Location: `${query.get('redirect_uri')}?${back}` }).end();
    }
    if (pathname === '/login/oauth/access_token')
      return send(redeem(new URLSearchParams(await text(request))));
    if (request.headers.authorization !== `Bearer ${token}`)
      return send({ message: 'Bad credentials' }, 401);
    if (pathname === '/api/v3/user')
      return send({ id: Number(sub), login: 'octo', name, email: null });
    return send([{ email, primary: true, verified, visibility: 'private' }]);
  });
  return standIn;
}
