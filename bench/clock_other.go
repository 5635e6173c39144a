//go:build !linux && !darwin

package main

// Windows counts CPU time in steps of 16 ms, so real time has to do.

func processClock() clock { return wallClock() }

func threadClock() clock { return wallClock() }
