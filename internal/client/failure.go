package client

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
)

// FailureKind says why a call has no answer, or only part of one.
type FailureKind int

// The kinds.
const (
	// Broken is for an agent that is down, fails TLS, or drops the connection.
	Broken FailureKind = iota
	TimedOut
	TooLarge
	// Elsewhere is for a server that the user has not named. It was not contacted.
	Elsewhere
	// Unusable is for an interface or a request that cannot be used. Nothing was sent.
	Unusable
	// Stopped is for a call whose context was canceled, or whose OnEvent returned false.
	Stopped
)

// Failure is the error of a call. Its text is for the user, in their language.
type Failure struct {
	Kind FailureKind
	Text string
	// Origin is the server that needs the user's word, if the kind is Elsewhere.
	Origin string
}

func (f *Failure) Error() string { return f.Text }

var (
	sayElsewhere = core.Phrase{
		En: "%[1]s is not the server that you named, so it was not contacted. To contact it, without your credentials, add --allow %[1]s",
		Zh: "%[1]s 不是你指定的服务器，因此没有访问它。如需访问（不会带上你的凭据），请加上 --allow %[1]s"}
	sayNotCallable = core.Phrase{
		En: "%q in A2A %q cannot be called; JSONRPC and HTTP+JSON can in 1.0 and 0.3, and GRPC in 1.0",
		Zh: "无法调用 %q（A2A %q）；支持 1.0 和 0.3 的 JSONRPC 与 HTTP+JSON，以及 1.0 的 GRPC"}
	sayNoURL       = core.Phrase{En: "%q is no address that can be called", Zh: "%q 不是可调用的地址"}
	sayNoInterface = core.Phrase{En: "the card lists no interface", Zh: "名片没有列出任何接口"}
	sayNoAnswer    = core.Phrase{En: "the time limit of %s passed; --timeout sets it", Zh: "已超过 %s 的时限；可用 --timeout 调整"}
	sayNoEnd       = core.Phrase{En: "the answer did not end within %s; --timeout sets the limit", Zh: "应答在 %s 内没有结束；可用 --timeout 调整时限"}
	sayTooLarge    = core.Phrase{En: "the answer went on past %d MB and was cut off there", Zh: "应答超过 %d MB，已在此处截断"}
	sayStopped     = core.Phrase{En: "the call was stopped", Zh: "调用已停止"}
	sayUnknownHost = core.Phrase{En: "the host name %s was not found", Zh: "找不到主机名 %s"}
	sayDown        = core.Phrase{En: "nothing accepts connections at %s (%s); check that the agent is running", Zh: "无法连接 %s（%s）；请确认智能体正在运行"}
	sayCertificate = core.Phrase{En: "the TLS certificate of %s is not trusted (%s)", Zh: "%s 的 TLS 证书不受信任（%s）"}
	sayNoTLS       = core.Phrase{En: "%s does not speak TLS; try http:// in place of https://", Zh: "%s 没有使用 TLS；请试试把 https:// 换成 http://"}
	sayDropped     = core.Phrase{En: "%s closed the connection before the answer was complete", Zh: "%s 在应答完成前关闭了连接"}
	sayBroken      = core.Phrase{En: "the connection to %s failed (%s)", Zh: "与 %s 的连接失败（%s）"}
	sayRedirects   = core.Phrase{En: "the card was not reached after %d redirects", Zh: "经过 %d 次重定向仍未取得名片"}
	sayNoCard      = core.Phrase{En: "the request for the card was answered with HTTP status %d", Zh: "请求名片时得到 HTTP 状态 %d"}
)

// The causes with which a call's context is canceled.
var (
	errTimeout  = errors.New("timed out")
	errTooLarge = errors.New("too large")
)

func (c *Client) elsewhere(target *url.URL) *Failure {
	return &Failure{Kind: Elsewhere, Origin: Origin(target), Text: sayElsewhere.In(c.options.Lang, Origin(target))}
}

// explain says why a call ended in an error.
func (r *receiver) explain(ctx context.Context, err error, host string, lang core.Lang) *Failure {
	cause := context.Cause(ctx)
	timedOut := errors.Is(cause, errTimeout) || errors.Is(cause, context.DeadlineExceeded)
	switch {
	case timedOut && r.reply.Status == 0:
		return &Failure{Kind: TimedOut, Text: ExplainTimeout(r.call.Timeout, lang)}
	case timedOut:
		return &Failure{Kind: TimedOut, Text: sayNoEnd.In(lang, r.call.Timeout)}
	case errors.Is(cause, errTooLarge) || errors.Is(err, errTooLarge):
		return &Failure{Kind: TooLarge, Text: sayTooLarge.In(lang, MaxAnswer>>20)}
	case cause != nil:
		return &Failure{Kind: Stopped, Text: sayStopped.In(lang)}
	}
	return &Failure{Kind: Broken, Text: Explain(err, host, lang)}
}

// Explain puts an error of the network into words. It never repeats a URL, which may hold a credential.
func Explain(err error, host string, lang core.Lang) string {
	if dns, is := errors.AsType[*net.DNSError](err); is {
		return sayUnknownHost.In(lang, dns.Name)
	}
	if operation, is := errors.AsType[*net.OpError](err); is && operation.Op == "dial" {
		return sayDown.In(lang, host, strings.TrimPrefix(operation.Err.Error(), "connect: "))
	}
	if certificate, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return sayCertificate.In(lang, host, certificate.Err)
	}
	if _, is := errors.AsType[tls.RecordHeaderError](err); is {
		return sayNoTLS.In(lang, host)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return sayDropped.In(lang, host)
	}
	return sayBroken.In(lang, host, err)
}

// ExplainTimeout says that no answer came in time.
func ExplainTimeout(limit time.Duration, lang core.Lang) string { return sayNoAnswer.In(lang, limit) }
