import { type KeyboardLayout, KeyboardProvider, TextInput } from "koromo";

export function NameField() {
  return (
    <KeyboardProvider>
      <TextInput label="Name" maxLength={12} />
    </KeyboardProvider>
  );
}

export const pin: KeyboardLayout = {
  digits: ["1 2 3", "4 5 6", "7 8 9", [{ action: "backspace", label: "Delete" }, "0", { action: "done", label: "OK" }]],
};

export const RoomCode = () => <TextInput label="Room code" inputMode="numeric" />;
