package conformance

import (
	cryptorand "crypto/rand"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
)

// busyClient runs several tasks at once, and watches each in every way that the protocol has.
// Its pauses only vary the order of things: every order must pass.
type busyClient struct {
	t       *testing.T
	call    sdkClient
	webhook string
	// longestPause also bounds the agent's pause between two events.
	longestPause time.Duration
	work         sync.WaitGroup
}

// busyEndings are the last states of the tasks of one run, sorted.
const busyEndings = "CANCELED COMPLETED COMPLETED COMPLETED COMPLETED FAILED"

const busyChunks = "chunk 1 chunk 2 chunk 3 chunk 4 chunk 5 "

func (c *busyClient) run() {
	c.work.Go(func() { c.send("SendStreamingMessage", "chunks 5", nil, c.watchOnce()) })
	c.work.Go(func() { c.send("SendMessage", "chunks 5", object{"returnImmediately": true}, c.watchOnce()) })
	c.work.Go(func() { c.send("SendMessage", "fail", object{"historyLength": 0}, ignore) })
	c.work.Go(func() { c.send("SendMessage", "reply", nil, ignore) })
	c.work.Go(func() { c.askAndAnswer("SendStreamingMessage") })
	c.work.Go(func() { c.askAndAnswer("SendMessage") })
	c.work.Go(c.waitAndCancel)
	c.work.Wait()
}

func ignore(object) {}

func (c *busyClient) pause() { time.Sleep(rand.N(c.longestPause)) }

// must makes a call that no order of events can fail.
func (c *busyClient) must(method string, params object, onResult func(object)) {
	if err := c.call(method, params, onResult); err != nil {
		c.t.Errorf("%s %s: %v", method, toJSON(params), err)
	}
}

func (c *busyClient) pushConfig(path string) object {
	return object{"url": c.webhook + path, "token": "token-of-the-test", "authentication": object{"scheme": "Bearer", "credentials": "key-of-the-test"}}
}

func (c *busyClient) message(text string) object {
	pauseMs := rand.N(c.longestPause).Milliseconds()
	return object{"messageId": cryptorand.Text(), "role": "ROLE_USER", "parts": []object{{"text": text}}, "metadata": object{"pauseMs": pauseMs}}
}

func (c *busyClient) send(method, text string, configuration object, onResult func(object)) {
	c.pause()
	if configuration == nil {
		configuration = object{}
	}
	configuration["taskPushNotificationConfig"] = c.pushConfig("/all")
	c.must(method, object{"message": c.message(text), "configuration": configuration}, onResult)
}

// taskOf returns the id that a stream response names, and the state if it has one.
func taskOf(result object) (id string, state a2a.TaskState) {
	event := fromJSON[a2a.StreamResponse](toJSON(result)).Event
	switch event := event.(type) {
	case *a2a.Task:
		state = event.Status.State
	case *a2a.TaskStatusUpdateEvent:
		state = event.Status.State
	}
	return string(event.TaskInfo().TaskID), state
}

// watchOnce returns a function that starts to watch the task of its first result.
func (c *busyClient) watchOnce() func(object) {
	var once sync.Once
	return func(result object) {
		id, _ := taskOf(result)
		once.Do(func() { c.watch(id) })
	}
}

func (c *busyClient) watch(id string) {
	for _, params := range []object{{"id": id}, {"id": id, "historyLength": 0}, {"id": id, "historyLength": 1}} {
		c.work.Go(func() { c.poll(params) })
	}
	c.work.Go(func() {
		c.pause()
		_ = c.call("SubscribeToTask", object{"id": id}, ignore) // The task may have stopped by now.
	})
	c.work.Go(func() {
		c.pause()
		lists := []object{{"pageSize": 4}, {"pageSize": 4, "historyLength": 1, "includeArtifacts": true}, {"status": "TASK_STATE_WORKING"}}
		c.must("ListTasks", lists[rand.N(len(lists))], ignore)
	})
}

// poll gives up at random, so that the last poll is often not the last word on the task.
func (c *busyClient) poll(params object) {
	var state a2a.TaskState
	for range 1 + rand.N(4) {
		c.pause()
		c.pause()
		c.must("GetTask", params, func(result object) { _, state = taskOf(result) })
		if state.Terminal() {
			return
		}
	}
}

func (c *busyClient) askAndAnswer(method string) {
	answer, watch := c.message("42"), c.watchOnce()
	c.send("SendStreamingMessage", "ask", nil, func(result object) {
		if task, isTask := result["task"].(object); isTask {
			answer["taskId"], answer["contextId"] = task["id"], task["contextId"]
		}
		watch(result)
	})
	c.must(method, object{"message": answer}, ignore)
}

func (c *busyClient) waitAndCancel() {
	watch := c.watchOnce()
	c.send("SendStreamingMessage", "wait", nil, func(result object) {
		watch(result)
		if id, state := taskOf(result); state == a2a.TaskStateWorking {
			c.work.Go(func() { c.cancel(id) })
		}
	})
}

func (c *busyClient) cancel(id string) {
	config := c.pushConfig("/" + id)
	config["taskId"], config["id"] = id, "second"
	c.changeConfig("CreateTaskPushNotificationConfig", config)
	c.must("ListTaskPushNotificationConfigs", object{"taskId": id}, ignore)
	c.pause()
	c.must("CancelTask", object{"id": id}, ignore)
	c.changeConfig("DeleteTaskPushNotificationConfig", object{"taskId": id, "id": "second"})
}

// changeConfig allows for the Go client, which takes the JS server's 201 and 204 for failures.
func (c *busyClient) changeConfig(method string, params object) {
	if err := c.call(method, params, ignore); err != nil && !strings.Contains(err.Error(), "unexpected HTTP status 20") {
		c.t.Errorf("%s: %v", method, err)
	}
}
