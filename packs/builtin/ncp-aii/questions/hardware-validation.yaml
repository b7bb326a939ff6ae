- id: hw-downgraded
  objectives: [1.7]
  stem: |
    A compute adapter in a x16 slot shows this:

    ```text
    LnkCap: Speed 32GT/s, Width x16
    LnkSta: Speed 32GT/s, Width x8 (downgraded)
    ```

    Its network port is active at 400 Gb/s. What follows?
  choices:
    - wrong: Its network cable is using half of its lanes
      why: These lines describe the PCIe link, not the cable.
    - right: PCIe will hold it to about 250 Gb/s or less
      why: Eight Gen5 lanes carry about 31 GB/s. Reseat the card and check again.
    - wrong: The link will widen to x16 once traffic starts
      why: An adapter's link that trained narrow stays narrow until it trains again.
    - wrong: It can still carry the full 400 Gb/s of its port
      why: That needs 50 GB/s, which takes all 16 lanes.

- id: hw-idle-gen
  objectives: [1.7]
  stem: >-
    On an idle server, all four GPUs report a current PCIe generation of 1, a maximum of 4 and a width of x16. What
    should you do?
  choices:
    - wrong: Force generation 4 for the slots in the BIOS
      why: Nothing shows yet that the links cannot reach it.
    - wrong: Reseat all four GPUs in their risers
      why: Four identical readings at full width do not suggest bad contact.
    - wrong: Replace the risers with ones rated for generation 4
      why: The reported maximum already is generation 4.
    - right: Read the values again under load
      why: GPUs lower their link speed at idle, so only a loaded reading means anything.

- id: hw-topo-codes
  objectives: [1.7]
  type: matching
  stem: Match each code in `nvidia-smi topo -m` with the path that it describes.
  pairs:
    - left: NV18
      right: A bonded set of NVLinks
    - left: PIX
      right: At most one PCIe bridge
    - left: PHB
      right: A CPU's PCIe host bridge
    - left: SYS
      right: The interconnect between NUMA nodes
  explanation: >-
    NVLink is the fastest path. Among the PCIe paths, the fewer CPU components that traffic crosses, the better it is
    for GPUDirect.

- id: hw-missing-dimm
  objectives: [1.7]
  stem: >-
    Of 32 identical DGX H100 systems, each ordered with 2 TB in 32 DIMMs, one reports 64 GB less host memory than the
    rest. It boots and runs jobs. What is the likely cause, and its effect?
  choices:
    - wrong: ECC is on in this node alone, and takes a share of the capacity
      why: Server DIMMs hold their check bits in extra chips, outside the stated capacity.
    - wrong: One GPU has dropped off the bus, and its memory is not counted
      why: GPU memory is not part of the host's total, and an H100 has 80 GB.
    - right: One DIMM is out of use, and the memory channels are unbalanced
      why: 2 TB ÷ 32 is 64 GB. Find it in `dmidecode` and the BMC's log.
    - wrong: Sub-NUMA Clustering is on, and hides one domain from the OS
      why: It regroups memory into more nodes, and all of them are counted.
  source: DGX H100/H200 User Guide, Introduction

- id: hw-upstream-link
  objectives: [1.7]
  reserved: true
  stem: >-
    A GPU and its adapter share a PCIe switch, and under load `lspci` shows each of them at 32 GT/s and x16. From GPU
    memory, the adapter reaches line rate. From host memory it reaches about half, and the GPU's copies from the host
    are at half speed too. Which link do you check?
  choices:
    - right: The one between that switch and the CPU
      why: Both slow paths cross it, and the path from the GPU to the adapter does not.
    - wrong: The one between the adapter and its leaf
      why: It has just carried the line rate from GPU memory.
    - wrong: The one between the adapter and that switch
      why: It is at full width, and the fast test crossed it too.
    - wrong: The one between the GPU and an NVSwitch
      why: None of these transfers uses NVLink.

- id: hw-nic-far
  objectives: [1.7]
  reserved: true
  stem: >-
    A two-socket server has four GPUs on each socket and should have two compute adapters on each. In `nvidia-smi topo
    -m`, GPUs 4 to 7 show SYS to all four adapters. What does that indicate?
  choices:
    - wrong: The adapters are set to Ethernet instead of InfiniBand
      why: The protocol does not change the PCIe path.
    - right: All the adapters are in slots of the other socket
      why: SYS means that the path crosses between NUMA nodes, and these GPUs have no local adapter.
    - wrong: The NVLinks of GPUs 4 to 7 are down
      why: NVLink appears between GPUs, not between a GPU and an adapter.
    - wrong: The adapters' network cables go to the wrong leaves
      why: The matrix shows only paths inside the server.
  source: NVIDIA AI Enterprise reference architecture, Compute Node Hardware

- id: work-not-initialized
  objectives: [1.10]
  stem: >-
    On an eight-GPU HGX H100 server, `nvidia-smi` lists all the GPUs, but every CUDA program fails with "system not yet
    initialized". What should you check?
  choices:
    - right: The state of the `nvidia-fabricmanager` service
      why: CUDA cannot start on an NVSwitch system until the fabric is set up.
    - wrong: The state of the `nvidia-persistenced` service
      why: Without it, starting is slower, but it works.
    - wrong: The state of the InfiniBand subnet manager
      why: A local CUDA program does not need the network.
    - wrong: The version that `nvcc` reports
      why: A toolkit that is too new gives an error about the driver's version.
  source: NVIDIA Fabric Manager User Guide

- id: work-h2d
  objectives: [1.10]
  stem: >-
    `nvbandwidth` measures about 55 GB/s from the host to each of seven H100 GPUs, and 27 GB/s to the eighth. GPU-to-GPU
    results are the same for all eight. What is the most likely cause?
  choices:
    - wrong: The host's memory is missing a DIMM
      why: That would not halve the result for exactly one GPU.
    - wrong: The eighth GPU's memory is running at half of its clock
      why: GPU memory would still be far faster than PCIe.
    - right: The eighth GPU's PCIe link has trained at half width
      why: Host copies use PCIe, and half of the lanes give half of the speed.
    - wrong: Half of the eighth GPU's NVLinks are down
      why: That would show in the GPU-to-GPU results.
  source: NCCL User Guide, Performance and tuning

- id: work-skip
  objectives: [1.10]
  stem: >-
    In a new node's report from `dcgmi diag -r 2`, the memory test shows Skip for every GPU, and all the other tests
    show Pass. The ECC counts are zero. What do you do before accepting the node?
  choices:
    - wrong: Nothing more, since no test has failed
      why: A test that did not run could not fail.
    - right: Find why it was skipped, and run it again
      why: Until it has run, the report says nothing about the GPUs' memory.
    - wrong: Record the ECC counts in place of that test
      why: A new GPU that has hardly used its memory has had no chance to count an error.
    - wrong: Return the GPUs, since their memory is unusable
      why: A skip is usually caused by the setup, and is no finding about the hardware.

- id: work-proof
  objectives: [1.10]
  stem: >-
    A node's inventory matches its bill of materials. Which two further checks show that its GPUs can do work? Choose
    two.
  choices:
    - wrong: "`lspci` lists every GPU at full width"
      why: That is inventory, and starts no computation.
    - right: A short CUDA job on all GPUs returns correct results
      why: It exercises the driver, the fabric and the GPUs together.
    - wrong: "`nvcc --version` prints the expected release"
      why: The compiler runs without any GPU.
    - right: "`dcgmi diag -r 2` passes on every GPU"
      why: It runs memory and PCIe tests on the devices.
  source: DCGM User Guide, DCGM Diagnostics

- id: work-user-path
  objectives: [1.10]
  reserved: true
  stem: >-
    A node passed `dcgmi diag -r 3`, run as root on the host. The first user's job, submitted through Slurm in a
    container, cannot open the GPUs. Which acceptance check would have caught this?
  choices:
    - wrong: "`nvidia-smi` in a Docker container, started with `sudo` on the node"
      why: That uses another runtime, and bypasses the scheduler's device limits.
    - wrong: "`dcgmi diag -r 1` in the Slurm prolog, before the user's job"
      why: The prolog runs as root on the host, outside the job's container.
    - wrong: A short CUDA job over SSH to the node, from a user's account
      why: That bypasses both the scheduler and the container.
    - right: A short CUDA job under `srun` and Pyxis, from a user's account
      why: It takes the same path as real work, with its permissions and device limits.

- id: work-quick-check
  objectives: [1.10]
  reserved: true
  stem: >-
    You want a check that runs before each job, takes seconds, and catches a broken driver stack or a pending memory
    repair. Which fits?
  choices:
    - wrong: "`dcgmi diag -r 3`"
      why: It takes many minutes, and is meant for investigation.
    - wrong: "`dcgmi discovery -l`"
      why: It lists the GPUs and tests nothing.
    - right: "`dcgmi diag -r 1`"
      why: Level 1 is the readiness check.
    - wrong: "`nvsm dump health`"
      why: It collects a large archive for support.
  source: DCGM User Guide, DCGM Diagnostics
