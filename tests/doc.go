// Package tests plays koromo from end to end: the real engine, React, layout and input, and for some a real window.
package tests
