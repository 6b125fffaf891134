package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/verifier"
)

type verifyFlags struct {
	flags
	key     string
	payload bool
}

func init() { commands = append(commands, (*invocation).verifyCommand) }

func (run *invocation) verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify [flags] --key FILE CARD",
		Short: "Verify the signatures of an Agent Card",
		Long: `Verifies a card's signatures against your keys, names the form of the payload that was signed,
and prints the name and URLs of the card that was judged.
It passes if one signature is verified; a partial one is not. No key is ever fetched.`,
		Example: `  a2a-playground verify --key jwks.json agent-card.json
  a2a-playground verify --key public.pem --payload agent-card.json`,
		Args: expect(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, paths []string) error {
			if f.key == "" {
				return withHelpHint(command, errors.New("--key is required"))
			}
			return run.verify(&f, paths[0])
		},
	}
	f.declareOutput(command)
	command.Flags().StringVar(&f.key, "key", "", "a `FILE` that holds a JWKS, a JWK or a PEM public key")
	command.Flags().BoolVar(&f.payload, "payload", false, "also print the canonical payload of each signature")
	return command
}

func (run *invocation) verify(f *verifyFlags, path string) error {
	keys, err := run.read(f.key)
	if err != nil {
		return err
	}
	card, err := run.read(path)
	if err != nil {
		return err
	}
	run.memory.grant(len(card.Text) + len(keys.Text))
	result := verifier.Verify(card.Text, keys.Text, core.Lang(f.lang))
	if output := run.output(&f.flags); f.format == "json" {
		output.JSON(result)
	} else {
		output.Signatures(result, f.payload)
	}
	return faultUnless(result.Passed())
}
