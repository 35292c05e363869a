const OUR_PATHS = `api assets auth create-workspace docs god-mode healthz icons invitations live mcp
  metrics onboarding readyz sign-in sign-out sign-up silo spaces static workspace-invitations`;

const KEPT_FOR_LATER = `404 accounts admin billing business calendar channels chat config
  configuration dashboard desktop drive enterprise epic epics flags forgot-password free import
  importers ingest initiative initiatives installations instance instances integration integrations
  license licenses m mobile monitor monitoring one onload pages password plane-enterprise plane-pro
  plane-ultimate pro profile real-time reset-password set-password settings signin signup story
  upgrade workflow workflows`;

/** A workspace's slug is the first step of its addresses, so it must not shadow one of ours. */
export const RESERVED_SLUGS: ReadonlySet<string> = new Set(
  `${OUR_PATHS} ${KEPT_FOR_LATER}`.split(/\s+/),
);
