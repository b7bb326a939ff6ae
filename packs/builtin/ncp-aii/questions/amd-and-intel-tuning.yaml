- id: host-one-core
  objectives: [5.4]
  stem: >-
    To keep each rank near its GPU, an engineer binds it to one core of that GPU's NUMA node. Each rank starts eight
    data loader workers. Training slows down: eight cores are at 100%, the rest are idle, and the GPUs wait between
    steps. What should change?
  choices:
    - wrong: Double the number of loader workers in each rank
      why: They would all inherit the same single core.
    - wrong: Divide each socket into four NUMA nodes
      why: Smaller nodes give a rank no more cores than its binding allows.
    - wrong: Bind all of the ranks to the first socket
      why: Half of the GPUs would then get their data across the link between sockets.
    - right: Bind each rank to a share of that node's cores
      why: The workers inherit the binding, so it has to leave room for them.

- id: host-numa
  objectives: [5.4]
  stem: >-
    On a two-socket server, copies from pinned host memory are slower to GPUs 4 to 7 than to GPUs 0 to 3. When the test
    is bound to the other socket, the two groups change places. What is the remedy?
  choices:
    - wrong: Bind all the processes to the first socket
      why: Half of the GPUs would always be remote.
    - wrong: Reseat GPUs 4 to 7, whose links have trained narrow
      why: A narrow link would stay slow from either socket.
    - wrong: Add memory to the second socket of the server
      why: Capacity is not what differs.
    - right: Bind each process to the NUMA node of its GPU
      why: The slow copies are the ones that cross between the sockets.
  source: NCCL User Guide, Performance and tuning

- id: host-terms
  objectives: [5.4]
  type: matching
  stem: Match each setting with what it controls.
  pairs:
    - left: NPS
      right: The number of NUMA nodes in an AMD socket
    - left: SNC
      right: The number of NUMA nodes in an Intel socket
    - left: APBDIS
      right: Whether AMD's Infinity Fabric changes its power state
    - left: VT-d
      right: Intel's IOMMU
  explanation: >-
    NPS and SNC do the same job for the two vendors. APBDIS is about power saving inside an EPYC, and VT-d is about
    translating devices' memory accesses.
  source: HPC Advisory Council, AMD 2nd Gen EPYC CPU Tuning Guide for InfiniBand HPC

- id: host-latency
  objectives: [5.4]
  stem: >-
    On new Xeon servers, small-message latency is high and uneven when the machines are otherwise idle, and improves
    when a background load is running. The links are clean. Which two changes address this? Choose two.
  choices:
    - wrong: Raise the GPUs' power limits
      why: The delay is in the host's processors.
    - right: Select the performance governor
      why: Cores no longer drop to a low frequency between messages.
    - wrong: Raise the network's MTU
      why: Small messages already fit in one packet.
    - right: Limit the deepest processor sleep states
      why: Cores no longer take long to wake.

- id: host-channels
  objectives: [5.4]
  reserved: true
  stem: >-
    A two-socket EPYC server has twelve memory channels on each socket. It was ordered with twelve large DIMMs in all,
    and reaches about half of the reference STREAM result. What fixes this?
  choices:
    - right: Fitting 24 matching DIMMs, one on each channel
      why: Bandwidth grows with the number of channels in use.
    - wrong: Moving all twelve DIMMs to the first socket
      why: Twelve channels would still be in use, and one socket would have no local memory.
    - wrong: Replacing the twelve DIMMs with ones of twice the size
      why: Capacity adds no bandwidth.
    - wrong: Changing the BIOS from NPS1 to NPS4
      why: That regroups the channels, and leaves half of them empty.

- id: host-acs-returns
  objectives: [5.4]
  reserved: true
  stem: >-
    An engineer cured poor GPUDirect bandwidth on a bare-metal node by clearing ACS with `setpci`. After the next
    reboot, the bandwidth is poor again. What is the lasting fix?
  choices:
    - wrong: Run the same `setpci` commands once in the software image's chroot
      why: They act on hardware, and leave nothing in the image.
    - wrong: Add `iommu=pt` to the kernel's options in place of the commands
      why: That changes address translation, and leaves ACS on.
    - right: Turn ACS off in the BIOS, or clear it from a service at every boot
      why: "`setpci` changes a live register, which is set afresh at each start."
    - wrong: Enable persistence mode, so that the driver keeps the setting
      why: That keeps GPUs initialized, and has no effect on bridges or reboots.
  source: NCCL User Guide, GPU troubleshooting
