export default {
  title: "Docs",
  url: "https://docs.example",
  baseUrl: "/",
  trailingSlash: true,
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false, pages: false }]],
  themeConfig: { navbar: { title: "Docs" }, prism: { additionalLanguages: ["json"] } },
  scripts: [{ src: "/a2a/embed.js", defer: true }],
};
