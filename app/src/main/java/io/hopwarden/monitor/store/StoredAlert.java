package io.hopwarden.monitor.store;

import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Past;
import java.util.Optional;

/**
 * An alert, and what has become of it.
 *
 * @param open whether it is its node's latest, an accusation, and not dismissed
 */
public record StoredAlert(Alert alert, boolean open, Optional<Past.Ruling> ruling) {}
