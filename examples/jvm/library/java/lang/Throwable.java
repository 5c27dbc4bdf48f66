package java.lang;

import java.io.*;
import java.util.*;

/** The VM makes its own exceptions without a constructor, so each field's default must do. */
public class Throwable implements Serializable {
  private String detailMessage;
  private Throwable cause;
  private boolean causeIsSet, noSuppression;
  long[] backtrace;
  private StackTraceElement[] stackTrace;
  private List<Throwable> suppressed;
  public Throwable() { fillInStackTrace(); }
  public Throwable(String message) {
    this();
    detailMessage = message;
  }
  public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
  public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
  protected Throwable(String message, Throwable cause, boolean suppression, boolean trace) {
    if (trace) fillInStackTrace();
    detailMessage = message;
    this.cause = cause;
    causeIsSet = true;
    noSuppression = !suppression;
  }
  private native long[] currentBacktrace();
  public Throwable fillInStackTrace() {
    backtrace = currentBacktrace();
    stackTrace = null;
    return this;
  }
  public String getMessage() { return detailMessage; }
  public String getLocalizedMessage() { return getMessage(); }
  public Throwable getCause() { return cause; }
  public Throwable initCause(Throwable cause) {
    if (causeIsSet)
      throw new IllegalStateException(
          "Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
    if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
    this.cause = cause;
    causeIsSet = true;
    return this;
  }
  public final synchronized void addSuppressed(Throwable other) {
    if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
    Objects.requireNonNull(other, "Cannot suppress a null exception.");
    if (noSuppression) return;
    if (suppressed == null) suppressed = new ArrayList<>();
    suppressed.add(other);
  }
  public final synchronized Throwable[] getSuppressed() {
    return suppressed == null ? new Throwable[0] : suppressed.toArray(new Throwable[0]);
  }
  public StackTraceElement[] getStackTrace() {
    if (stackTrace != null) return stackTrace.clone();
    StackTraceElement[] trace = new StackTraceElement[backtrace == null ? 0 : backtrace.length];
    int count = 0;
    for (int i = 0; i < trace.length; i++) {
      trace[count] = StackTraceElement.of(backtrace[i]);
      if (trace[count].getClassName() != null) count++;
    }
    return Arrays.copyOf(trace, count);
  }
  public void setStackTrace(StackTraceElement[] trace) { stackTrace = trace.clone(); }
  public String toString() {
    String message = getLocalizedMessage();
    return message == null ? getClass().getName() : getClass().getName() + ": " + message;
  }
  public void printStackTrace() { printStackTrace(System.err); }
  public void printStackTrace(PrintStream out) { out.print(report()); }
  public void printStackTrace(PrintWriter out) { out.print(report()); }
  private String report() {
    StringBuilder text = new StringBuilder();
    report(text, "", "", new StackTraceElement[0], new ArrayList<>());
    return text.toString();
  }
  private void report(
      StringBuilder text, String indent, String title, StackTraceElement[] outer, List<Throwable> seen) {
    if (seen.contains(this)) {
      text.append(indent + title + "[CIRCULAR REFERENCE: " + this + "]\n");
      return;
    }
    seen.add(this);
    text.append(indent + title + this + "\n");
    StackTraceElement[] trace = getStackTrace();
    int shared = 0;
    while (shared < Math.min(trace.length, outer.length)
        && trace[trace.length - 1 - shared].equals(outer[outer.length - 1 - shared]))
      shared++;
    for (int i = 0; i < trace.length - shared; i++) text.append(indent + "\tat " + trace[i] + "\n");
    if (shared > 0) text.append(indent + "\t... " + shared + " more\n");
    for (Throwable other : getSuppressed()) other.report(text, indent + "\t", "Suppressed: ", trace, seen);
    if (getCause() != null) getCause().report(text, indent, "Caused by: ", trace, seen);
  }
}
