import { Button, createApp, Text } from "koromo";
import { create } from "zustand";
import { persist } from "zustand/middleware";

const useSettings = create(persist(() => ({ volume: 1 }), { name: "settings" }));

function Settings() {
  const { volume } = useSettings();
  console.log("rendered", volume);
  return (
    <Button testID="louder" onClick={() => useSettings.setState({ volume: volume + 1 })}>
      <Text>{volume}</Text>
    </Button>
  );
}

export default createApp(<Settings />);
