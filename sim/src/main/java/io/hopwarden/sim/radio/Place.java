package io.hopwarden.sim.radio;

/** Where a station is, in metres, as it stands still or moves in a straight line. */
public final class Place {
  double x;
  double y;
  private double fromX;
  private double fromY;
  private long fromNanos;
  private double metresPerNanoX;
  private double metresPerNanoY;

  public Place(double x, double y) {
    this.x = fromX = x;
    this.y = fromY = y;
  }

  /** As of the last {@link #update}. */
  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public Place update(long nowNanos) {
    double elapsed = (double) (nowNanos - fromNanos);
    x = fromX + metresPerNanoX * elapsed;
    y = fromY + metresPerNanoY * elapsed;
    return this;
  }

  /** Where it is at this time. Unlike {@link #update}, asking changes nothing. */
  public Place at(long nowNanos) {
    double elapsed = (double) (nowNanos - fromNanos);
    return new Place(fromX + metresPerNanoX * elapsed, fromY + metresPerNanoY * elapsed);
  }

  /** Sets out for a point, to be there after this time, and goes on until told otherwise. */
  public void head(long nowNanos, double toX, double toY, long travelNanos) {
    update(nowNanos);
    fromX = x;
    fromY = y;
    fromNanos = nowNanos;
    metresPerNanoX = (toX - x) / travelNanos;
    metresPerNanoY = (toY - y) / travelNanos;
  }

  public void stop(long nowNanos) {
    update(nowNanos);
    head(nowNanos, x, y, 1);
  }

  /** The square of the distance to a point. */
  public double squareTo(double otherX, double otherY) {
    return (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY);
  }
}
