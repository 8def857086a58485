package io.hopwarden.protocol;

/** Takes the transmissions of one run, from files, a live interface or a simulator. */
public interface TransmissionSink {
  /** Takes the next transmission. Its time may lie a little before that of the one before. */
  void accept(Transmission transmission);

  /** Says that nothing was heard up to this time. */
  void advanceTo(long timeNanos);

  /** Says that the record breaks here: a clock jumped, or frames were lost on our side. */
  void interrupt();
}
