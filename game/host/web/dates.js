// Dates in the game's language, as the player's own region writes it.
function pegsDates() {
  const FORMS = { day: { dateStyle: "medium" }, month: { year: "numeric", month: "long" }, weekday: { weekday: "short" } };
  const formats = new Map();

  function localeOf(language) {
    try {
      return new Intl.Locale(navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language);
    } catch {
      return new Intl.Locale(language); // A browser may pass on a tag of its system that is no locale.
    }
  }

  return {
    firstWeekday(language) {
      const locale = localeOf(language);
      return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
    },
    dateWords(date, form, language) {
      const [day, key] = [new Date(`${date}T12:00Z`), `${language} ${form}`];
      if (!day.toJSON()?.startsWith(date)) return date;
      if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(localeOf(language), { ...FORMS[form], timeZone: "UTC" }));
      return formats.get(key).format(day);
    },
  };
}
