package io.hopwarden.classifier;

/** The algorithms that need native code. The optional module {@code neural} provides them. */
public interface Networks {
  Learner cnn();

  Learner lstm(boolean bidirectional);
}
