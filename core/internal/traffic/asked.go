package traffic

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Asked is what a request asks for, from its params, its path and its query alike.
type Asked struct {
	TaskID, ContextID, MessageID, ConfigID, Tenant string
	// HistoryLength and PageSize are nil unless they are given.
	HistoryLength, PageSize *int
	// Waits is set if the answer must wait for the task to stop, and Hurries if it must not.
	Waits, Hurries bool
	OutputModes    model.Modes
	Webhook        *Webhook
	// State, After and Artifacts are a list's filters.
	State     lifecycle.State
	After     time.Time
	Artifacts bool
}

// Webhook is a push notification configuration.
type Webhook struct {
	ID, TaskID, URL     string
	Scheme, Credentials string
}

// webhookIn reads a configuration of any version.
func webhookIn(config tree.Value) *Webhook {
	if config.Kind() != tree.Object {
		return nil
	}
	inner := cmp.Or(cmp.Or(config.Get("config"), config).Find("pushNotificationConfig"), config)
	authentication := inner.Find("authentication")
	return &Webhook{
		ID: inner.Find("id").Str(), TaskID: config.Find("taskId").Str(), URL: inner.Find("url").Str(),
		Scheme:      cmp.Or(authentication.Find("scheme"), authentication.Find("schemes").First()).Str(),
		Credentials: authentication.Find("credentials").Str(),
	}
}

func webhookMember(configuration tree.Value) tree.Value {
	return cmp.Or(configuration.Find("taskPushNotificationConfig"), configuration.Find("pushNotificationConfig"), configuration.Find("pushNotification"))
}

// readAsked notes what the request asks for. Without a body, params does not exist.
func (e *Exchange) readAsked(params tree.Value) {
	if e.Method == nil {
		return
	}
	given := func(name string) string {
		member := params.Find(name)
		if member.Kind() == tree.Number || member.Kind() == tree.Bool {
			return member.Raw()
		}
		if !member.Exists() && e.route.Given == nil && e.query == nil {
			return ""
		}
		return known(cmp.Or(e.route.Given[name], member.Str(), e.query.Get(name)))
	}
	asked := &e.Asked
	*asked = Asked{Tenant: given("tenant"), HistoryLength: count(given("historyLength"))}
	switch {
	case e.Sends():
		asked.readSending(params, cmp.Or(e.Sent.Version, e.Method.Version))
	case e.Calls(model.ListTasks):
		asked.ContextID, asked.PageSize = given("contextId"), count(given("pageSize"))
		asked.State, asked.Artifacts = lifecycle.Named(given("status")), given("includeArtifacts") == "true"
		asked.After, _ = time.Parse(time.RFC3339Nano, given("statusTimestampAfter")) // an invalid one has its own finding
	case e.Method.Params.Index("taskId") >= 0:
		asked.TaskID, asked.ConfigID = given("taskId"), given("id")
	default:
		asked.TaskID, asked.ConfigID = given("id"), given("pushNotificationConfigId")
	}
	if e.Calls(model.CreatePushConfig) {
		asked.Webhook = webhookIn(params)
	}
}

func (asked *Asked) readSending(params tree.Value, version model.Version) {
	message, configuration := cmp.Or(params.Find("message"), params.Get("request")), params.Find("configuration")
	asked.TaskID, asked.ContextID = known(message.Find("taskId").Str()), known(message.Find("contextId").Str())
	asked.MessageID = message.Find("messageId").Str()
	if !configuration.Exists() {
		asked.Waits = version.Protocol().Blocks && message.Exists()
		return
	}
	asked.HistoryLength = count(strings.Trim(configuration.Find("historyLength").Raw(), `"`))
	if version == model.V03Proto && asked.HistoryLength != nil && *asked.HistoryLength == 0 {
		asked.HistoryLength = nil // its a2a.proto cannot tell 0 from no limit
	}
	asked.OutputModes = model.ModesOf(configuration.Find("acceptedOutputModes"))
	asked.Webhook = webhookIn(webhookMember(configuration))
	if version.Protocol().Blocks {
		// A switch that is misspelt or of the wrong type has a finding of its own, and leaves the wish unclear.
		immediately := configuration.Find("returnImmediately")
		unclear := immediately.IsSet() && immediately.Kind() != tree.Bool || configuration.Get("blocking").Raw() == "false"
		asked.Hurries = immediately.IsTrue()
		asked.Waits = message.Exists() && !asked.Hurries && !unclear
	} else {
		asked.Waits = configuration.Get("blocking").IsTrue()
	}
}

func count(numeral string) *int {
	if numeral == "" {
		return nil
	}
	n, err := strconv.Atoi(numeral)
	if err != nil || n < 0 {
		return nil
	}
	return &n
}
