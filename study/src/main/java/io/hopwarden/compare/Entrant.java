package io.hopwarden.compare;

import java.util.List;

/** A method that takes part in a comparison. */
public sealed interface Entrant {
  /** What reports call it. */
  String name();

  /**
   * One of hopwarden's methods.
   *
   * @param method its name in the registry, or empty for the one that suits the model
   * @param model the user's model file, or empty for the method's own
   */
  record Inside(String name, String method, String model) implements Entrant {}

  /**
   * A program that is given a folder of captures and prints what {@code detect --format json} does.
   *
   * @param command the program and its arguments, to which the folder is added
   */
  record Outside(String name, List<String> command, double timeoutSeconds) implements Entrant {}
}
