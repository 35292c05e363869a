import {
  invalidField,
  slackTopic,
  type SlackChannel,
  type SlackFeedSummary,
  type SlackTopic,
} from '@slipway/shared-types';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { projectPath, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useForm } from '../../data/use-form';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { IconButton } from '../../ui/icon-button';
import { Loaded } from '../../ui/loaded';
import { Select } from '../../ui/select';
import { useActiveProjects } from '../projects/use-projects';
import { ProjectChoice, ProjectName } from './project-choice';
import { SettingLine } from './setting-line';
import { useChange } from './use-change';

const TOPICS: Record<SlackTopic, string> = {
  created: 'New issues',
  state: 'State changes',
  comment: 'Comments',
  cycle_update: 'Cycle updates',
};

interface ChannelChoiceProps {
  value: string | undefined;
  error?: string;
  onChange: (channelId: string) => void;
}

function ChannelChoice({ error, ...choice }: ChannelChoiceProps): ReactElement {
  const channels = useAnswer<SlackChannel[]>(`${workspacePath(useSession().slug)}/slack/channels/`);
  return (
    <Field
      label="Channel"
      error={error}
      hint="A private channel is listed once you invite Slipway to it."
    >
      <Loaded query={channels}>
        {(all) => (
          <Select
            label="Channel"
            options={all.map(({ id, name }) => ({ value: id, label: `#${name}` }))}
            {...choice}
          />
        )}
      </Loaded>
    </Field>
  );
}

function FeedDialog({
  feed,
  onClose,
}: {
  feed?: SlackFeedSummary;
  onClose: () => void;
}): ReactElement {
  const { slug } = useSession();
  const { save } = useChange();
  const [first] = useActiveProjects();
  const [projectId, setProjectId] = useState(feed?.project_id ?? first?.id);
  const [channel_id, setChannelId] = useState(feed?.channel.id);
  const [topics, setTopics] = useState(feed?.topics ?? slackTopic.options);
  const form = useForm(['project', 'channel_id'], async () => {
    if (!projectId) throw invalidField('project', 'Choose a project.');
    if (!channel_id) throw invalidField('channel_id', 'Choose a channel.');
    if (topics.length === 0) throw invalidField('topics', 'Choose at least one kind of update.');
    await save('POST', `${projectPath(slug, projectId)}/slack-feeds/`, { channel_id, topics });
    onClose();
  });
  const toggle = (topic: SlackTopic, isOn: boolean): void =>
    setTopics(slackTopic.options.filter((one) => (one === topic ? isOn : topics.includes(one))));
  return (
    <FormDialog
      title={feed ? `Updates in #${feed.channel.name}` : 'Post updates to a channel'}
      description="Everyone in the channel sees them, whether or not they are in the project."
      size="sm"
      action={feed ? 'Save' : 'Add channel'}
      {...{ form, onClose }}
    >
      {!feed && (
        <ProjectChoice value={projectId} error={form.errors.project} onChange={setProjectId} />
      )}
      {!feed && (
        <ChannelChoice value={channel_id} error={form.errors.channel_id} onChange={setChannelId} />
      )}
      <div role="group" aria-label="What to post" className="flex flex-col items-start gap-2">
        {slackTopic.options.map((topic) => (
          <Checkbox
            key={topic}
            label={TOPICS[topic]}
            checked={topics.includes(topic)}
            onCheckedChange={(isOn) => toggle(topic, isOn)}
          />
        ))}
      </div>
    </FormDialog>
  );
}

export function SlackFeeds(): ReactElement {
  const path = `${workspacePath(useSession().slug)}/slack/feeds/`;
  const feeds = useAnswer<SlackFeedSummary[]>(path);
  const { projects } = useRights();
  const { apply } = useChange();
  const [dialog, setDialog] = useState<{ feed?: SlackFeedSummary }>();
  return (
    <>
      <SettingLine title="Project updates" text="Choose which projects post to which channels.">
        <Button size="sm" icon={<Plus />} onClick={() => setDialog({})}>
          Add channel
        </Button>
      </SettingLine>
      <Loaded query={feeds}>
        {(all) =>
          all.map((feed) => (
            <SettingLine
              key={feed.id}
              title={
                <>
                  <ProjectName id={feed.project_id} /> → <bdi>#{feed.channel.name}</bdi>
                </>
              }
              text={feed.topics.map((topic) => TOPICS[topic]).join(' · ')}
            >
              {projects.has(feed.project_id) && (
                <IconButton
                  label={`Edit the updates in #${feed.channel.name}`}
                  onClick={() => setDialog({ feed })}
                >
                  <Pencil />
                </IconButton>
              )}
              <IconButton
                label={`Stop posting to #${feed.channel.name}`}
                onClick={() => apply('DELETE', `${path}${feed.id}/`)}
              >
                <Trash2 />
              </IconButton>
            </SettingLine>
          ))
        }
      </Loaded>
      {dialog && <FeedDialog feed={dialog.feed} onClose={() => setDialog(undefined)} />}
    </>
  );
}
