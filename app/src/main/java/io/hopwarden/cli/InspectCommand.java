package io.hopwarden.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class InspectCommand {}
