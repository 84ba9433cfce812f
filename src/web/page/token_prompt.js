/** The token, which is kept in this tab, and the dialog that asks for it. */
class TokenPrompt {
  /** It is missing or was refused, and no other has been given since. */
  isWanted = false;
  onGiven = () => {};

  constructor() {
    const dialog = byId("sign-in");
    dialog.onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem("token", byId("token").value.trim());
      byId("token").value = "";
      this.isWanted = false;
      dialog.close();
      showNotice("token");
      this.onGiven();
    };
    onButton(byId("notice"), () => dialog.showModal());
  }

  get headers() {
    const token = sessionStorage.getItem("token");
    return token ? { Authorization: `Bearer ${token}` } : {};
  }

  ask() {
    if (this.isWanted) return;
    this.isWanted = true;
    if (sessionStorage.getItem("token")) fill(byId("sign-in-note"), "That token was refused.");
    showNotice("token", element("button", {}, "Enter the token"));
    byId("sign-in").showModal();
  }
}
