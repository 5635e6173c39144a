import { Button, createApp } from "koromo";

export default createApp([1, 2].map((player) => <Button key={player} player={player} testID={`player${player}`} />));
