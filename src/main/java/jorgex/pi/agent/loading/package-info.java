/** What a release of Pi loads from its files: settings, trust, packages, skills and MCP servers. */
@NullMarked
package jorgex.pi.agent.loading;

import org.jspecify.annotations.NullMarked;
