package discord

import (
	"net"
	"net/http"
	"testing"

	"puzzlebot/internal/ids"

	"golang.org/x/sys/unix"
)

// Docker Desktop answers no keep-alive probe, so the kernel would end a connection that sent them.
func TestNoConnectionUsesTCPKeepAlive(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	c := New(Config{APIURL: "http://" + listener.Addr().String(), Shard: ids.Shard{Count: 1}})
	gateway := &socket{life: t.Context()}
	if _, err := c.dialer(gateway, "").NetDialContext(t.Context(), "tcp", listener.Addr().String()); err != nil {
		t.Fatal(err)
	}
	api, err := c.web.Transport.(*http.Transport).DialContext(t.Context(), "tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer api.Close()
	for name, conn := range map[string]net.Conn{"the gateway": gateway.Conn, "the API": api} {
		raw, err := conn.(*net.TCPConn).SyscallConn()
		if err != nil {
			t.Fatal(err)
		}
		err = raw.Control(func(fd uintptr) {
			if on, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_KEEPALIVE); on != 0 || err != nil {
				t.Errorf("SO_KEEPALIVE of %s is %d, %v", name, on, err)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
