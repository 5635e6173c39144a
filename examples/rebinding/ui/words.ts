import i18next from "i18next";

const en = { title: "Controls", jump: "Jump", attack: "Attack", map: "Map", press: "Press a key or button" };
const ru: typeof en = { title: "Управление", jump: "Прыжок", attack: "Атака", map: "Карта", press: "Нажмите кнопку" };

export const languages = [
  { value: "en", label: "English" },
  { value: "ru", label: "Русский" },
];

export const i18n = i18next.createInstance();
i18n.init({ lng: "en", resources: { en: { translation: en }, ru: { translation: ru } } });
