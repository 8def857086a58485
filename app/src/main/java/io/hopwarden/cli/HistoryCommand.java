package io.hopwarden.cli;

import picocli.CommandLine.Command;

@Command
final class HistoryCommand {}
