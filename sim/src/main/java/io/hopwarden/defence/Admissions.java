package io.hopwarden.defence;

import java.util.List;

/**
 * What admission by key did in a run.
 *
 * @param refusals proofs that were wrong, replayed or late
 * @param admitted how many nodes some neighbour accepted
 * @param keyless the nodes without the key
 * @param keylessAdmitted those of them that some neighbour accepted
 */
public record Admissions(
    long challenges,
    long refusals,
    int admitted,
    List<Integer> keyless,
    List<Integer> keylessAdmitted) {}
