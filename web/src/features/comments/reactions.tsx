import {
  callOf,
  emojiKey,
  emojiOf,
  Member,
  oldestFirst,
  Reaction,
  setReaction,
  type ReactionTarget,
} from '@slipway/shared-types';
import { SmilePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { Popover } from '../../ui/popover';
import { Tooltip } from '../../ui/tooltip';
import { UNKNOWN_MEMBER } from '../members/member-avatar';
import { EmojiPicker } from './emoji-picker';

const MOST_NAMED = 10;
const LIST = new Intl.ListFormat('en-GB');

type OnReact = (reaction: string, reacted: boolean) => void;

function useReact(target: ReactionTarget): OnReact {
  const { perform } = usePerform();
  return (reaction, reacted) => {
    const label = `Reaction ${reaction} ${reacted ? 'added' : 'removed'}`;
    perform(callOf(setReaction, { ...target, reaction, reacted }), { label });
  };
}

export function Reactions({ target }: { target: ReactionTarget }): ReactElement {
  const reactions = useRows(Reaction, target).toSorted(oldestFirst);
  return <ReactionTallies reactions={reactions} onReact={useReact(target)} />;
}

/** A button for each emoji that has been used, which adds or takes back the user's own. */
export function ReactionTallies({
  reactions,
  onReact,
}: {
  reactions: readonly Pick<Reaction, 'reaction' | 'actor'>[];
  onReact: OnReact;
}): ReactElement[] {
  const { userId, client } = useSession();
  const tallies = new Map<string, { emoji: string; actors: string[] }>();
  for (const { reaction, actor } of reactions) {
    const tally = tallies.get(emojiKey(reaction)) ?? { emoji: emojiOf(reaction), actors: [] };
    tally.actors.push(actor);
    tallies.set(emojiKey(reaction), tally);
  }

  function namesOf(actors: string[]): string {
    const names = actors
      .slice(0, MOST_NAMED)
      .map((id) => client.replica.get(Member, id)?.display_name ?? UNKNOWN_MEMBER);
    const rest = actors.length - names.length;
    return LIST.format(rest > 0 ? [...names, `${rest} more`] : names);
  }

  return [...tallies].map(([key, { emoji, actors }]) => (
    <Tooltip key={key} content={namesOf(actors)}>
      <button
        type="button"
        aria-label={`${emoji} ${actors.length}: ${namesOf(actors)}`}
        aria-pressed={actors.includes(userId)}
        onClick={() => onReact(emoji, !actors.includes(userId))}
        className="flex h-6 items-center gap-1 rounded-full border px-2 text-sm text-second transition-colors hover:bg-hover aria-pressed:border-accent/40 aria-pressed:bg-selection aria-pressed:text-accent"
      >
        <span className="text-base">{emoji}</span> {actors.length}
      </button>
    </Tooltip>
  ));
}

export function AddReaction({
  target,
  label,
}: {
  target: ReactionTarget;
  label: string;
}): ReactElement {
  return <ReactionPicker label={label} onReact={useReact(target)} />;
}

export function ReactionPicker({
  label,
  onReact,
}: {
  label: string;
  onReact: OnReact;
}): ReactElement {
  return (
    <Popover
      label="Reactions"
      trigger={
        <IconButton label={label}>
          <SmilePlus />
        </IconButton>
      }
    >
      {(close) => (
        <EmojiPicker
          onPick={(emoji) => {
            onReact(emoji, true);
            close();
          }}
        />
      )}
    </Popover>
  );
}
