import { Button, callNative, Modal, useResource } from "koromo";

export function PauseMenu() {
  const paused = useResource("paused", false);
  const resume = () => callNative("resume");
  return (
    <Modal
      open={paused}
      title="Paused"
      onClose={resume}
      backdropStyle={{ backdropFilter: "blur(6px)", backgroundColor: "#0004" }}
    >
      <Button autoFocus onClick={resume}>
        Resume
      </Button>
    </Modal>
  );
}
