import { createApp } from "koromo";
import { App } from "./app";

export default createApp(<App />);
