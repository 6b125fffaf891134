package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

// The refund example, through core's public API.

const (
	refundCard = `{
  "name": "退款资料助手", "description": "读取退款规则并整理依据", "version": "1.0.0",
  "supportedInterfaces": [{"url": "https://refund.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
  "capabilities": {"streaming": false},
  "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"],
  "skills": [{"id": "refund.read", "name": "退款规则读取", "description": "按订单查询可用规则", "tags": ["refund"]}]
}`
	refundMessage = `{"messageId": "M-17", "role": "ROLE_USER", "parts": [{"text": "查询O-17的退款规则"}]}`
	refundTask    = `{"id":"T-17","contextId":"C-17","status":{"state":"TASK_STATE_SUBMITTED"},"metadata":{"order":12345678901234567890}}`
)

var refund = core.Options{Profile: "refund", Lang: core.Chinese}

func states(names string) []string {
	var full []string
	for name := range strings.FieldsSeq(names) {
		full = append(full, "TASK_STATE_"+name)
	}
	return full
}

func TestTheCardAndTheMessagePass(t *testing.T) {
	together := refund
	together.Card, together.Task = []byte(refundCard), []byte(refundTask)
	for _, text := range []string{refundCard, refundMessage, refundTask} {
		if report := core.Check([]byte(text), together); len(report.Findings) > 0 {
			t.Errorf("%+v", report.Findings)
		}
	}
}

func TestTheTaskRunsOnceAndIsThenRefused(t *testing.T) {
	run := core.Step([]byte(refundTask), states("WORKING INPUT_REQUIRED WORKING COMPLETED"), refund)
	if run.Refusal != nil || !slices.Equal(run.States, states("SUBMITTED WORKING INPUT_REQUIRED WORKING COMPLETED")) {
		t.Fatalf("%+v", run)
	}
	if run.Task != strings.Replace(refundTask, "SUBMITTED", "COMPLETED", 1) {
		t.Errorf("more than the state changed: %s", run.Task)
	}
	for _, c := range []struct{ task, state, by, message string }{
		{run.Task, "WORKING", "protocol", "终态任务不能重新运行"},
		{run.Task, "PAUSED", "protocol", "未知任务状态"},
		{refundTask, "COMPLETED", "profile", "应用不允许此状态变化"},
	} {
		if got := core.Step([]byte(c.task), states(c.state), refund); got.Refusal == nil || got.Refusal.Message != c.message || got.Refusal.By != c.by || got.Task != c.task {
			t.Errorf("%s: %+v", c.state, got.Refusal)
		}
	}
}

func TestTheProtocolAloneAllowsAShortCut(t *testing.T) {
	if got := core.Step([]byte(refundTask), states("COMPLETED"), core.Options{}); got.Refusal != nil {
		t.Errorf("%+v", got.Refusal)
	}
}

func TestAMessageMustNameItsOwnTask(t *testing.T) {
	options := core.Options{Task: []byte(refundTask)}
	for _, name := range []string{"taskId", "contextId"} {
		report := core.Check([]byte(`{"`+name+`": "other", `+refundMessage[1:]), options)
		if len(report.Findings) != 1 || report.Findings[0].Pointer != "/"+name || report.Valid {
			t.Errorf("%s: %+v", name, report.Findings)
		}
	}
}

func TestAProgramsLiteralsAreFound(t *testing.T) {
	program := "CARD = " + strings.Replace(refundCard, "false", "False", 1) + "\nKINDS = {\"text\", \"raw\"}\nMESSAGE = " + refundMessage + "\n"
	report := core.Check([]byte(program), core.Options{})
	if len(report.Documents) != 2 || report.Documents[1].Type != "Message" || !report.Valid {
		t.Errorf("%+v: %s", report.Documents, report.Verdict)
	}
}
