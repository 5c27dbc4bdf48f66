package java.util;

import java.util.function.*;

public final class OptionalLong {
  private final Optional<Long> box;
  private OptionalLong(Optional<Long> box) { this.box = box; }
  public static OptionalLong empty() { return new OptionalLong(Optional.empty()); }
  public static OptionalLong of(long value) { return new OptionalLong(Optional.of(value)); }
  public boolean isPresent() { return box.isPresent(); }
  public boolean isEmpty() { return box.isEmpty(); }
  public long getAsLong() { return box.get(); }
  public long orElse(long other) { return box.orElse(other); }
  public long orElseGet(LongSupplier other) { return box.orElseGet(other::getAsLong); }
  public long orElseThrow() { return box.get(); }
  public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
    return box.orElseThrow(failure);
  }
  public void ifPresent(LongConsumer action) { box.ifPresent(action::accept); }
  public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
    box.ifPresentOrElse(action::accept, otherwise);
  }
  public boolean equals(Object other) { return other instanceof OptionalLong that && box.equals(that.box); }
  public int hashCode() { return box.hashCode(); }
  public String toString() { return box.toString().replace("Optional", "OptionalLong"); }
}
