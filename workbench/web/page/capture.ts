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

export async function listDropped(entry: FileSystemEntry, listing: Listing = []): Promise<Listing> {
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
    for (const inner of batch) await listDropped(inner, listing);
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
