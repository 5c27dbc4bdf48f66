package java.util;

import java.util.function.*;

public final class OptionalDouble {
  private final Optional<Double> box;
  private OptionalDouble(Optional<Double> box) { this.box = box; }
  public static OptionalDouble empty() { return new OptionalDouble(Optional.empty()); }
  public static OptionalDouble of(double value) { return new OptionalDouble(Optional.of(value)); }
  public boolean isPresent() { return box.isPresent(); }
  public boolean isEmpty() { return box.isEmpty(); }
  public double getAsDouble() { return box.get(); }
  public double orElse(double other) { return box.orElse(other); }
  public double orElseGet(DoubleSupplier other) { return box.orElseGet(other::getAsDouble); }
  public double orElseThrow() { return box.get(); }
  public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
    return box.orElseThrow(failure);
  }
  public void ifPresent(DoubleConsumer action) { box.ifPresent(action::accept); }
  public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
    box.ifPresentOrElse(action::accept, otherwise);
  }
  public boolean equals(Object other) { return other instanceof OptionalDouble that && box.equals(that.box); }
  public int hashCode() { return box.hashCode(); }
  public String toString() { return box.toString().replace("Optional", "OptionalDouble"); }
}
