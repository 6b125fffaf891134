import { useEffect, useState } from "preact/hooks";
import { Menu, MenuItem } from "../ui/menu";
import { store } from "../workspace/store";
import { AttachButton, Attachments } from "./attachments";
import { attempt, edited } from "./live";
import { ProblemNote } from "./problem-note";
import { type Attachment, ask, type CallForm, type Connection, type Topic } from "./server";
import { t } from "./strings";

const TASK_OPERATIONS = ["GetTask", "CancelTask", "SubscribeToTask"] as const;
const WEBHOOK_OPERATIONS = [
  "CreateTaskPushNotificationConfig",
  "GetTaskPushNotificationConfig",
  "ListTaskPushNotificationConfigs",
  "DeleteTaskPushNotificationConfig",
] as const;
const AGENT_OPERATIONS = ["ListTasks", "GetExtendedAgentCard"] as const;

const keyOf = (topic: Topic | undefined) => (topic ? `${topic.contextId} ${topic.taskId}` : "");

export function Composer({ connection }: { connection: Connection }) {
  const { agent, interfaces, topics } = connection;
  const firstUsable = interfaces.findIndex(({ problem }) => !problem);
  const [chosenInterface, setInterface] = useState(Math.max(firstUsable, 0));
  const [topicKey, setTopicKey] = useState("");
  const [stream, setStream] = useState(agent.streaming);
  const [push, setPush] = useState(false);
  const [text, setText] = useState("");
  const [data, setData] = useState<string>();
  const [files, setFiles] = useState<Attachment[]>([]);

  // A conversation goes on where it is, until the user chooses otherwise.
  const newest = keyOf(topics.at(-1));
  useEffect(() => setTopicKey(newest), [newest]);

  const topic = topics.find((other) => keyOf(other) === topicKey);
  const index = Math.min(chosenInterface, interfaces.length - 1);
  const problem = interfaces[index]?.problem;
  const operation = stream ? "SendStreamingMessage" : "SendMessage";
  const message: CallForm = { interface: index, operation, topic, text, data: data?.trim() ?? "", files, push };
  const isEmpty = text === "" && message.data === "" && files.length === 0;

  function call(form: CallForm) {
    store.showTab("task");
    store.setPosition(undefined);
    return attempt(() => ask("call", form));
  }

  function operate(name: string) {
    call({ interface: index, operation: name, topic, push: name === WEBHOOK_OPERATIONS[0] });
  }

  async function send() {
    if (isEmpty || problem) return;
    const sent = await call(message);
    if (!sent) return;
    setText((typed) => (typed === text ? "" : typed));
    setData(undefined);
    setFiles([]);
  }

  function sendOnEnter(event: KeyboardEvent) {
    // Enter also confirms a word in a Chinese input method.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  }

  async function edit() {
    edited.value = await ask("draft", message);
  }

  const moreOperations = [...AGENT_OPERATIONS, ...(topic?.taskId ? WEBHOOK_OPERATIONS : [])];
  return (
    <div class="connect-form">
      <div class="connect-row">
        <select
          class="field"
          aria-label={t.value.interface}
          value={index}
          onChange={(event) => setInterface(Number(event.currentTarget.value))}
        >
          {interfaces.map(({ binding, version, url }, position) => (
            <option key={position} value={position}>{`${binding} ${version} · ${url}`}</option>
          ))}
        </select>
        <select
          class="field"
          aria-label={t.value.topic}
          value={keyOf(topic)}
          onChange={(event) => setTopicKey(event.currentTarget.value)}
        >
          <option value="">{t.value.newConversation}</option>
          {topics.toReversed().map((other) => (
            <option key={keyOf(other)} value={keyOf(other)}>
              {nameOf(other)}
            </option>
          ))}
        </select>
        {TASK_OPERATIONS.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            title={name}
            disabled={!topic?.taskId || Boolean(problem)}
            onClick={() => operate(name)}
          >
            {t.value.operations[name]}
          </button>
        ))}
        <Menu label={t.value.more}>
          {moreOperations.map((name) => (
            <MenuItem key={name} label={t.value.operations[name]} hint={name} onSelect={() => operate(name)} />
          ))}
        </Menu>
        <span class="connect-gap" />
        {connection.openCalls > 0 && (
          <button type="button" class="button" title={t.value.stopHint} onClick={() => attempt(() => ask("stop", {}))}>
            {t.value.stop(connection.openCalls)}
          </button>
        )}
        <Toggle label={t.value.stream} hint={t.value.streamHint} checked={stream} onChange={setStream} />
        <Toggle label={t.value.push} hint={t.value.pushHint} checked={push} onChange={setPush} />
      </div>
      {problem && <ProblemNote problem={problem} />}
      <div class="connect-row">
        <textarea
          class="field connect-wide connect-message"
          aria-label={t.value.message}
          placeholder={placeholderFor(topic)}
          rows={1}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        <AttachButton files={files} onChange={setFiles} />
        <button
          type="button"
          class="button"
          aria-expanded={data !== undefined}
          onClick={() => setData(data === undefined ? "" : undefined)}
        >
          {t.value.data}
        </button>
        <button type="button" class="button" onClick={() => attempt(edit)}>
          {t.value.editFirst}
        </button>
        <button type="button" class="button primary" disabled={isEmpty || Boolean(problem)} onClick={send}>
          {t.value.send}
        </button>
      </div>
      {data !== undefined && (
        <textarea
          class="field connect-code"
          aria-label={t.value.dataPart}
          placeholder='{"orderId": 17}'
          rows={2}
          spellcheck={false}
          value={data}
          onInput={(event) => setData(event.currentTarget.value)}
        />
      )}
      <Attachments files={files} onChange={setFiles} />
    </div>
  );
}

function Toggle(props: { label: string; hint: string; checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="connect-toggle" title={props.hint}>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Ids that are ordered by time differ only at their ends, and the traffic view shows others by their starts. */
const shortened = (id: string) => (id.length > 13 ? `${id.slice(0, 8)}…${id.slice(-4)}` : id);

function nameOf({ taskId, contextId, state }: Topic): string {
  return taskId ? t.value.task(shortened(taskId), state) : t.value.context(shortened(contextId));
}

function placeholderFor(topic: Topic | undefined): string {
  const { placeholders } = t.value;
  if (!topic) return placeholders.first;
  if (topic.waiting) return placeholders.answer;
  return topic.live ? placeholders.sameTask : placeholders.sameContext;
}
