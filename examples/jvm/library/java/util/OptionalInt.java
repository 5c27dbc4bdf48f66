package java.util;

import java.util.function.*;

public final class OptionalInt {
  private final Optional<Integer> box;
  private OptionalInt(Optional<Integer> box) { this.box = box; }
  public static OptionalInt empty() { return new OptionalInt(Optional.empty()); }
  public static OptionalInt of(int value) { return new OptionalInt(Optional.of(value)); }
  public boolean isPresent() { return box.isPresent(); }
  public boolean isEmpty() { return box.isEmpty(); }
  public int getAsInt() { return box.get(); }
  public int orElse(int other) { return box.orElse(other); }
  public int orElseGet(IntSupplier other) { return box.orElseGet(other::getAsInt); }
  public int orElseThrow() { return box.get(); }
  public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
    return box.orElseThrow(failure);
  }
  public void ifPresent(IntConsumer action) { box.ifPresent(action::accept); }
  public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
    box.ifPresentOrElse(action::accept, otherwise);
  }
  public boolean equals(Object other) { return other instanceof OptionalInt that && box.equals(that.box); }
  public int hashCode() { return box.hashCode(); }
  public String toString() { return box.toString().replace("Optional", "OptionalInt"); }
}
