package playground

import (
	"mime"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"puzzlebot/playground/fakediscord"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard keeps other sites out: by Origin those that ask directly, and by Host
// those that point a name of their own at this machine.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin := r.Header.Get("Origin"); !isLoopback(r.Host) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The playground answers only its own page, at localhost.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

// serveFile shows pictures and downloads the rest, so that no upload becomes a page.
func (p *Playground) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := p.discord.Attachment(fakediscord.ParseID(r.PathValue("id")))
	if !found {
		http.NotFound(w, r)
		return
	}
	contentType, disposition := "application/octet-stream", "attachment"
	if strings.HasPrefix(file.ContentType, "image/") {
		contentType, disposition = file.ContentType, "inline"
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition",
		mime.FormatMediaType(disposition, map[string]string{"filename": file.Filename}))
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(file.Data)
}
