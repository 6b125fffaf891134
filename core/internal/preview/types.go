package preview

// CardPreview is a card as a client sees it.
type CardPreview struct {
	Name         string              `json:"name"`
	Description  string              `json:"description"`
	Version      string              `json:"version"`
	Provider     string              `json:"provider"`
	Interfaces   []InterfacePreview  `json:"interfaces"`
	Capabilities []CapabilityPreview `json:"capabilities"`
	Extensions   []ExtensionPreview  `json:"extensions"`
	// Authentication lists alternatives: any one suffices, and each needs all of its steps.
	Authentication [][]string     `json:"authentication"`
	InputModes     []string       `json:"inputModes"`
	OutputModes    []string       `json:"outputModes"`
	Skills         []SkillPreview `json:"skills"`
	SkillsOmitted  int            `json:"skillsOmitted"`
	// Curl is a command for the first interface that curl can call, or "" with the reason in CurlNote.
	Curl     string `json:"curl"`
	CurlNote string `json:"curlNote"`
}

// InterfacePreview is one way to call the agent.
type InterfacePreview struct {
	URL     string `json:"url"`
	Tenant  string `json:"tenant"`
	Binding string `json:"binding"`
	Version string `json:"version"`
}

// CapabilityPreview says whether the agent offers an optional feature.
type CapabilityPreview struct {
	Label   string `json:"label"`
	Offered bool   `json:"offered"`
}

// ExtensionPreview is an extension that the agent supports.
type ExtensionPreview struct {
	URI         string `json:"uri"`
	Description string `json:"description"`
	Required    bool   `json:"required"`
}

// SkillPreview is something that the agent can do.
type SkillPreview struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
	Examples    []string `json:"examples"`
	// These are the skill's own; where they are empty, the card's apply.
	Authentication [][]string `json:"authentication"`
	InputModes     []string   `json:"inputModes"`
	OutputModes    []string   `json:"outputModes"`
}
