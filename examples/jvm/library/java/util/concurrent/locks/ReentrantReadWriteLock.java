package java.util.concurrent.locks;

public class ReentrantReadWriteLock implements ReadWriteLock {
  private final Object shared = new Object();
  private final ReadLock read = new ReadLock();
  private final WriteLock write = new WriteLock();
  private int readers;
  public class ReadLock extends ReentrantLock {
    ReadLock() { super(shared); }
    boolean take() {
      if (write.owner != null && !write.isHeldByCurrentThread()) return false;
      readers++;
      return true;
    }
    void give() {
      if (readers == 0) throw new IllegalMonitorStateException();
      readers--;
    }
  }
  public class WriteLock extends ReentrantLock {
    WriteLock() { super(shared); }
    boolean take() { return (readers == 0 || isHeldByCurrentThread()) && super.take(); }
  }
  public ReentrantReadWriteLock() {}
  public ReentrantReadWriteLock(boolean fair) {}
  public ReadLock readLock() { return read; }
  public WriteLock writeLock() { return write; }
}
