// Reading a folder that `minispot capture` saved. It is read in the browser, and goes only into the link.
import { maxLinkLength } from "./link";

const maxFiles = 500;
const maxBytes = maxLinkLength / 4; // Escapes make it larger in the link.

/** By path, which starts with the name of the folder. Null stands for a folder. */
export type Listing = [path: string, file: File | null][];

function refuseIfLarge(listing: Listing): void {
  if (listing.length > maxFiles || listing.reduce((sum, [, file]) => sum + (file?.size ?? 0), 0) > maxBytes) {
    throw new Error(
      `That folder is past the limit of ${maxFiles} files and ${maxBytes / 1024} KiB. A capture is far smaller.`,
    );
  }
}

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

/** Chromium reads no entry for a page that was opened from a disk, and Firefox has no handles. */
export async function listDropped(
  item?: DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> },
): Promise<Listing> {
  const entry = item?.webkitGetAsEntry(); // The item can be read only while its event lasts.
  const handle = await item?.getAsFileSystemHandle?.();
  return handle ? listHandle(handle, handle.name) : entry ? listEntry(entry) : [];
}

async function listHandle(handle: Handle, path: string, listing: Listing = []): Promise<Listing> {
  refuseIfLarge(listing);
  listing.push([path, handle.kind === "file" ? await handle.getFile() : null]);
  if (handle.kind === "file") return listing;
  for await (const inner of handle.values()) await listHandle(inner, `${path}/${inner.name}`, listing);
  return listing;
}

async function listEntry(entry: FileSystemEntry, listing: Listing = []): Promise<Listing> {
  refuseIfLarge(listing);
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    listing.push([
      path,
      await new Promise<File>((got, failed) => {
        (entry as FileSystemFileEntry).file(got, failed);
      }),
    ]);
    return listing;
  }
  listing.push([path, null]);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, failed) => {
      reader.readEntries(got, failed);
    });
    if (batch.length === 0) return listing;
    for (const inner of batch) await listEntry(inner, listing);
  }
}

/** The value of "capture" in the link. */
export async function captureText(listing: Listing): Promise<string> {
  refuseIfLarge(listing);
  const files = new Map<string, string>();
  for (const [path, file] of listing) {
    const isImplied = !file && listing.some(([other]) => other.startsWith(`${path}/`));
    // The kernel writes no carriage return. An editor did, on the way through a bug report.
    if (path.includes("/") && !isImplied)
      files.set(path.slice(path.indexOf("/")), ((await file?.text()) ?? "").replaceAll("\r", ""));
  }
  if (!files.has("/proc/meminfo")) {
    throw new Error(
      "That is no capture: it has no proc/meminfo. Give the whole folder that `minispot capture DIR` made, unpacked.",
    );
  }
  return JSON.stringify(Object.fromEntries([...files].sort()));
}
