- id: driver-mismatch
  objectives: [3.4]
  stem: >-
    Automatic updates ran overnight. Jobs that were already running continue, but `nvidia-smi` now prints
    "Driver/library version mismatch". What restores the node?
  choices:
    - wrong: Restarting the container runtime
      why: The error occurs on the host as well.
    - wrong: Updating the firmware of the GPUs
      why: The mismatch is between two pieces of host software.
    - wrong: Installing the matching CUDA toolkit
      why: The toolkit is not one of the two parts that disagree.
    - right: Draining and rebooting it
      why: The new libraries need the new kernel module, and the old one is still loaded.

- id: driver-fm-version
  objectives: [3.4]
  stem: >-
    After a driver upgrade and a reboot, an HGX H100 node lists its GPUs, but `nvidia-fabricmanager` exits at start with
    a message about an incompatible driver. What should you do?
  choices:
    - wrong: Disable the service and let the driver manage the switches
      why: CUDA cannot start on this system until the fabric is set up.
    - wrong: Update the NVSwitch firmware to the newest bundle
      why: The complaint is about the driver's version.
    - right: Install the Fabric Manager version that matches the driver
      why: The two are released together and must be upgraded together.
    - wrong: Set the service to restart until it succeeds
      why: The version check fails every time.
  source: NVIDIA Fabric Manager User Guide

- id: driver-upgrade-order
  objectives: [3.4]
  stem: Sixty HGX H100 nodes are to move to a new GPU driver. Put the steps in order.
  type: ordering
  steps:
    - Drain a few of the nodes
    - Upgrade the driver and Fabric Manager on them together
    - Reboot them, and read the version of the loaded module
    - Run an NCCL test across those nodes
    - Repeat on the other nodes, in batches
  explanation: >-
    The new module runs only after the reboot, so tests come after it. A driver can pass every local check and still
    lose its path to the adapters, which only a test across nodes shows.

- id: driver-chroot-kernel
  objectives: [3.4]
  stem: >-
    You install the GPU driver with DKMS inside the chroot of a BCM image. The head node runs kernel 6.8.0-60, and the
    image boots 6.8.0-51. The install reports success, but nodes that boot the image have no `nvidia` module. What most
    likely happened?
  choices:
    - wrong: The module was left out of the image's ramdisk
      why: The GPU driver is loaded from the root file system, after the ramdisk has done its work.
    - right: The module was built for the head node's kernel
      why: In a chroot, `uname -r` reports the running kernel. Name the image's kernel, and check `dkms status`.
    - wrong: The build was skipped, as the head node has no GPU
      why: Building a module needs headers and a compiler, and no device.
    - wrong: The nodes had a sync install in place of a full one
      why: A sync copies new files too, so a module for their kernel would have arrived.

- id: driver-runfile
  objectives: [3.4]
  stem: >-
    A node's GPU driver was installed from a `.run` file. You want to manage it with `apt` from now on. What should come
    first?
  choices:
    - right: Running `nvidia-uninstall`
      why: The installer's own tool removes the files that it put there.
    - wrong: Unloading the modules with `modprobe -r`
      why: The files would stay on the disk.
    - wrong: Purging the `nvidia` packages with `apt`
      why: The package manager has no record of those files.
    - wrong: Installing the packages over the existing driver
      why: That leaves a mixture of both installs.
  source: NVIDIA Linux driver README, Installing the NVIDIA Driver

- id: driver-new-kernel
  objectives: [3.4]
  reserved: true
  stem: >-
    A node boots into a new kernel, and `nvidia-smi` cannot reach the driver. `dkms status` lists the NVIDIA module for
    the previous kernel only. What is the likely remedy?
  choices:
    - wrong: Install a newer CUDA toolkit that supports the new kernel
      why: The toolkit contains no kernel module.
    - right: Install the new kernel's headers and let DKMS build the module
      why: DKMS cannot build for a kernel whose headers are absent.
    - wrong: Copy the module from the previous kernel's directory to the new one
      why: A module is built for one kernel and will not load in another.
    - wrong: Enroll a new signing key for the module with `mokutil`
      why: There is no module to be refused yet.
  source: DOCA-Host Installation and Upgrade

- id: driver-peermem
  objectives: [3.4]
  reserved: true
  stem: >-
    DOCA-Host is installed on a node that already had a working GPU driver built by DKMS. `ibstat` and `nvidia-smi` both
    work, but `nvidia-peermem` will not load. What should you do?
  choices:
    - wrong: Update the firmware of the network adapters
      why: The module fails to load before any adapter is involved.
    - wrong: Switch from the `doca-ofed` profile to `doca-all`
      why: The extra libraries do not change how the module was built.
    - right: Rebuild the GPU driver's kernel modules
      why: That module has to be built against the RDMA drivers that are now installed.
    - wrong: Restart Fabric Manager
      why: It manages NVSwitch, not the path to the adapters.
  source: NCCL User Guide, GPU troubleshooting
