// Command relay is the agent, the plain proxy and the client of the benchmark of record.
//
//	relay agent                       serves streams, and prints its URL
//	relay proxy URL                   is a bare httputil.ReverseProxy, and prints its URL
//	relay client URL STREAMS EVENTS PAUSE    prints each event's delay in microseconds, as a JSON array
package main

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

func main() {
	switch arguments := os.Args[2:]; os.Args[1] {
	case "agent":
		serve(http.HandlerFunc(stream))
	case "proxy":
		serve(httputil.NewSingleHostReverseProxy(must(url.Parse(arguments[0]))))
	case "client":
		measure(arguments[0], must(strconv.Atoi(arguments[1])), url.Values{"events": {arguments[2]}, "pause": {arguments[3]}})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func serve(handler http.Handler) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, handler))
}

const (
	taskEvent  = `data: {"task":{"id":%q,"contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}` + "\n\n"
	chunkEvent = `data: {"artifactUpdate":{"taskId":%q,"contextId":"C","append":%t,"artifact":{"artifactId":"A","parts":[{"text":"sent at %d "}]}}}` + "\n\n"
	lastEvent  = `data: {"statusUpdate":{"taskId":%q,"contextId":"C","status":{"state":"TASK_STATE_COMPLETED"}}}` + "\n\n"
)

// stream sends a task's artifact in chunks, each of which holds the time at which it was sent.
func stream(w http.ResponseWriter, r *http.Request) {
	id := strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/tasks/"), ":subscribe")
	pause := must(time.ParseDuration(r.FormValue("pause")))
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprintf(w, taskEvent, id)
	for i := range must(strconv.Atoi(r.FormValue("events"))) {
		time.Sleep(pause)
		fmt.Fprintf(w, chunkEvent, id, i > 0, time.Now().UnixMicro())
		w.(http.Flusher).Flush()
	}
	fmt.Fprintf(w, lastEvent, id)
}

func measure(base string, streams int, query url.Values) {
	delays := make([][]string, streams)
	var clients sync.WaitGroup
	for i := range streams {
		// Independent streams are not in step, so their starts are spread over one pause.
		time.Sleep(must(time.ParseDuration(query.Get("pause"))) / time.Duration(streams))
		clients.Go(func() {
			delays[i] = follow(fmt.Sprintf("%s/tasks/T-%d-%d:subscribe?%s", base, os.Getpid(), i, query.Encode()))
		})
	}
	clients.Wait()
	fmt.Printf("[%s]\n", strings.Join(slices.Concat(delays...), ","))
}

func follow(target string) (delays []string) {
	request := must(http.NewRequest(http.MethodGet, target, nil))
	request.Header.Set("A2A-Version", "1.0")
	lines := bufio.NewScanner(must(http.DefaultClient.Do(request)).Body)
	for lines.Scan() {
		if _, rest, isChunk := strings.Cut(lines.Text(), "sent at "); isChunk {
			sent, _, _ := strings.Cut(rest, " ")
			delays = append(delays, fmt.Sprint(time.Now().UnixMicro()-must(strconv.ParseInt(sent, 10, 64))))
		}
	}
	return delays
}
