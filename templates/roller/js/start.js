// Last of all, once every drawer is in place.

act("look");
openLink();
addEventListener("hashchange", openLink);
