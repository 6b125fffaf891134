export default {
  head: [["script", { defer: "", src: "/a2a/embed.js" }]],
};
