package main

//go:generate go run ../koromo build -map
