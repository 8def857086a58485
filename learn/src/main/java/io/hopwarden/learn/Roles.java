package io.hopwarden.learn;

import java.util.List;
import java.util.Optional;

/**
 * What the user says about a table's columns and classes. What is not said is inferred.
 *
 * @param keep columns to use although they look like identifiers or labels
 * @param group the column whose values never straddle folds
 * @param normal the class that is not an attack
 * @param binary whether all attacks are one class
 */
public record Roles(
    Optional<String> label,
    List<String> ignore,
    List<String> keep,
    Optional<String> group,
    Optional<String> normal,
    boolean binary) {
  public static final Roles INFERRED =
      new Roles(Optional.empty(), List.of(), List.of(), Optional.empty(), Optional.empty(), false);

  public Roles asBinary() {
    return new Roles(label, ignore, keep, group, normal, true);
  }

  /** The name of the column that groups rows, if the table has it. */
  public String groupName() {
    return group.orElse(Conventions.RUN);
  }
}
