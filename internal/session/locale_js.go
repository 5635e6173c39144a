package session

import "errors"

// localize is never asked in a browser, which has its own Intl. Leaving it out keeps its tables out of the download.
func localize(string, string) (string, error) { return "", errors.ErrUnsupported }
