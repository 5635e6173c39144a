import { callNative } from "koromo";

const controller = new AbortController();
callNative("load", 1, { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
