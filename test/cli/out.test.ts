// --out must change what the shell's > would, and keep what that keeps.
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, shell, temporaryFolder } from "../support/cli";

const isRoot = process.getuid?.() === 0;
/** Every name, with its kind, mode, owner, links and text. */
const LISTING = "find . -mindepth 1 -printf '%p %y %m %u:%g %n %l\\n' | sort; find . -type f | sort | xargs -r tail -v";

/** The folder's listing, and whether the write went well, after `--out` and after `>`. */
function bothWays(setUp, name, as = "") {
  return [
    `echo '*.' | ${as} ${process.execPath} "$CLI" flowers --out ${name}`,
    `${as} bash -c "echo '*1' > ${name}"`,
  ].map((write) => {
    const folder = temporaryFolder();
    chmodSync(folder, 0o755);
    return shell(`CLI=${CLI}; ${setUp}; ${write}; echo failed $(($? > 0)); ${LISTING}; chmod -R u+rwX .`, folder)
      .stdout;
  });
}

describe.runIf(process.platform === "linux")("--out", () => {
  it.each([
    [
      "a link through a linked folder and ..",
      "mkdir -p real/sub; ln -s real/sub lnk; ln -s lnk/../y.txt ylink; echo keep > y.txt; echo target > real/y.txt",
      "ylink",
    ],
    [
      "such a link to nothing yet",
      "mkdir -p real/sub; ln -s real/sub lnk; ln -s lnk/../y.txt ylink; echo keep > y.txt",
      "ylink",
    ],
    ["such a name", "mkdir -p real/sub; ln -s real/sub lnk; echo keep > y.txt", "lnk/../y.txt"],
    ["a chain of links", "mkdir d; ln -s ../b d/a; ln -s d/c b", "d/a"],
    ["a loop of links", "ln -s a b; ln -s b a", "a"],
    ["a longer file with a hard link", "seq 99 > a; ln a b", "a"],
    ["a shorter file with an odd mode", "echo > a; chmod 604 a", "a"],
    ["a new file under a umask", "umask 027", "a"],
    ["a folder's name that is not there", "true", "a/"],
    ["a file named as a folder", "echo old > a", "a/"],
  ])("acts as > on %s", (_, setUp, name) => {
    const [ours, shells] = bothWays(setUp, name);
    expect(ours).toBe(shells);
  });

  it.runIf(isRoot)("keeps another user's ownership", () => {
    const [ours, shells] = bothWays("echo old > a; chown 65534:65534 a", "a");
    expect([ours, ours.includes("root:root")]).toEqual([shells, false]);
  });

  it.each([
    ["a writable file in an unwritable folder", "mkdir d; echo old > d/a; chmod 666 d/a; chmod 555 d", "failed 0"],
    ["a file that cannot be read", "mkdir d; echo old > d/a; chmod 222 d/a", "failed 0"],
    ["an unwritable file in a writable folder", "mkdir -m 777 d; echo old > d/a; chmod 444 d/a", "failed 1"],
  ])("acts as > on %s", (_, setUp, outcome) => {
    // Root may write anywhere, so it hands the work to a user, with a copy of the command that one can read.
    const copy = temporaryFolder();
    chmodSync(copy, 0o755);
    cpSync(CLI, join(copy, "cli.mjs"));
    for (const name of ["acorn", "commander", "fflate"])
      cpSync(`node_modules/${name}`, join(copy, "node_modules", name), { recursive: true });
    const [ours, shells] = bothWays(`CLI=${copy}/cli.mjs; ${setUp}`, "d/a", isRoot ? "setpriv --reuid 65534" : "");
    expect([ours, ours.slice(0, 8)]).toEqual([shells, outcome]);
  });

  it.each(["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"])("adds to standard output through a link to %s", (target) => {
    const script = `ln -s ${target} link; echo old > log; echo '*.' | gridblast flowers --out link >> log; cat log`;
    expect(shell(script, temporaryFolder()).stdout).toBe("old\n*1\n");
  });

  /** Runs a script in which the command starts with some code of the test's. */
  function withPrelude(code, script) {
    const prelude = join(temporaryFolder(), "prelude.mjs");
    writeFileSync(prelude, code);
    return shell(`export NODE_OPTIONS="--import ${prelude}"; ${script}`, temporaryFolder());
  }

  it.each([1, 2, 3, 4, 5])("leaves a file with a hard link whole if write %i of the copy fails", (failing) => {
    const fullDisk = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
      const { writeSync } = fs; let count = 0;
      fs.writeSync = (...args) => { if (args[0] > 2 && ++count === ${failing}) throw new Error("ENOSPC: no space left on device, write"); return writeSync(...args); };
      syncBuiltinESMExports();`;
    const script =
      "seq 200000 > a; ln a b; gridblast generate flowers --rows 1500 --cols 1500 --out a; seq 200000 | cmp - a && ls -A";
    expect(withPrelude(fullDisk, script)).toMatchObject({
      stdout: "a\nb\n",
      stderr: expect.stringMatching(/cannot write a: no space left/),
    });
  });

  it("never writes into a file that it can replace, so that kill -9 finds it old or new", () => {
    const script =
      "seq 3 > a; chmod 640 a; exec 3< a; echo '*.' | gridblast flowers --out a; cat - a <&3; stat -c %a a";
    expect(shell(script, temporaryFolder()).stdout).toBe("1\n2\n3\n*1\n640\n");
  });

  it("ends with a signal's status, and no temporary file, where signals cannot be sent", () => {
    const windows = `Object.defineProperty(process, "platform", { value: "win32" });
      process.kill = () => { throw new Error("kill ENOSYS"); };
      process.on("newListener", (name) => name === "SIGHUP" && setTimeout(() => process.emit(name, name)));`;
    const script = "gridblast generate flowers --rows 1000000000 --cols 999 --seed 1 --out a; echo $?; ls -A";
    expect(withPrelude(windows, script)).toMatchObject({ stdout: "129\n", stderr: "" });
  });
});
