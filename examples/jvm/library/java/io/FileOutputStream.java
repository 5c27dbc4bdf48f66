package java.io;

public class FileOutputStream extends OutputStream {
  private final FileDescriptor file;
  public FileOutputStream(FileDescriptor file) { this.file = file; }
  public void write(int b) throws IOException { write(new byte[] {(byte) b}); }
  public void write(byte[] bytes, int from, int count) throws IOException {
    for (int done = 0; done < count;) done += file.transfer(true, bytes, from + done, count - done);
  }
}
